ready-for =
    { $name ->
       *[pattern] Matemática · 9 a 14 anos · 50 minutos
        [recursion] Computação · a partir de 14 anos · 50 minutos
    }
ready-about =
    { $name ->
       *[pattern] Resolver torres pequenas, achar a regra e prever uma alta.
        [recursion] Ordenar as linhas, escolher os pinos e depois escrever em Python.
    }
ready-plan = Plano e folhas
ready-own = Do seu jeito
ready-own-about = Quaisquer desafios ou exercícios, com ou sem ajuda.
ready-new = Nova atividade
plan-sheet =
    { $sheet ->
       *[plan] Plano
        [worksheet] Atividade
        [key] Gabarito
    }
plan-heading =
    { $heading ->
       *[aim] Objetivo
        [needs] Material
        [steps] A aula
        [paper] Sem aparelhos
        [further] Para quem terminar antes
    }
plan-minutes = { $minutes } min
plan-aim =
    { $lesson ->
       *[pattern] Os alunos descobrem como o mínimo de movimentos cresce com o número de discos, põem a regra em palavras e a usam para prever.
        [recursion] Os alunos resolvem um problema resolvendo duas vezes um menor, escrevem isso como função recursiva e aprendem com os erros.
    }
plan-needs =
    { $lesson ->
       *[pattern] Um projetor, seu aparelho com câmera e um celular, tablet ou computador por aluno ou dupla.
        [recursion] Um projetor, seu aparelho com câmera e um aparelho por aluno ou dupla. Eles devem conhecer funções e “if” em Python. Cada aparelho baixa o Python na primeira execução, o que demora em uma rede lenta.
    }
plan-pattern =
    { $step ->
       *[rules] Mostre as regras com alguns movimentos: um disco por vez, nunca sobre um menor. Peça palpites de quantos movimentos cinco discos exigem. Aperte “Iniciar” e deixe os alunos escanearem o código.
        [play] Os alunos resolvem de 1 a 5 discos e tentam de novo quando dá para fazer com menos. Pergunte a quem travar: onde os discos menores precisam estar quando o maior se move?
        [think] Os alunos escrevem a regra e preveem 6 e 10 discos. Pergunte: como cada número sai do anterior? Os aparelhos não revelam as respostas.
        [collect] Os alunos apertam “Entregar”. Aperte “Recolher” e deixe que mostrem os códigos à sua câmera. Com o projetor desligado, leia as regras e oculte as que não devem aparecer.
        [discuss] Aperte “Discutir”. Compare os números e veja uma das melhores partidas, pausando quando o maior disco se move. A turma testa cada regra e defende uma previsão. Mostre a resposta por último.
    }
plan-recursion =
    { $step ->
       *[rules] Resolva três discos no projetor e pare quando o maior se mover. Pergunte: o que aconteceu com os outros dois, e o que precisa acontecer agora? Aperte “Iniciar” e deixe os alunos escanearem o código.
        [play] Os alunos ordenam as quatro linhas e depois escolhem os pinos de cada chamada. Se uma execução falhar, peça que voltem passo a passo e digam o que o programa fez antes de mudá-lo.
        [think] Os alunos escrevem a função em Python, do zero. Pergunte: quando ela para, e o que fica menor a cada chamada?
        [collect] Os alunos apertam “Entregar”, mesmo sem ter passado em tudo. Aperte “Recolher” e deixe que mostrem os códigos à sua câmera. Seu aparelho executa cada programa de novo.
        [discuss] Aperte “Discutir”. Veja quantos passaram e depois os erros mais comuns. Pergunte o que cada programa vai fazer e avance para executá-lo. Qual linha resolveria?
    }
plan-paper =
    { $lesson ->
       *[pattern] Imprima a atividade para cada dupla e leve tesouras. A segunda página tem discos para recortar e três lugares para eles. Um move enquanto o outro conta. Reúna os melhores números no quadro e termine com o gabarito.
        [recursion] Imprima a atividade para cada aluno. Peça que encenem as chamadas com moedas de três tamanhos, um aluno por chamada, e comparem os movimentos com o gabarito.
    }
plan-further =
    { $lesson ->
       *[pattern] Dá para achar o número para 20 discos sem calcular todos os anteriores? Quantas vezes cada disco se move?
        [recursion] Quantas chamadas uma torre de n discos faz? Depois, o quarto exercício da Oficina, em Aprender.
    }
sheet-rules = Leve a torre inteira de A para C. Mova um disco por vez e nunca o ponha sobre um menor.
sheet-pattern =
    { $question ->
       *[counts] Resolva cada torre com o mínimo de movimentos que conseguir. Anote seu melhor resultado.
        [largest] Logo antes de o maior disco ir para C, onde estão todos os outros?
        [rule] Como cada número sai do anterior? Escreva sua regra com palavras.
        [predict] Use sua regra para prever o mínimo de movimentos destas torres.
        [why] Por que sua regra funciona? Pense no que acontece antes e depois de o maior disco se mover.
    }
sheet-pattern-key =
    { $question ->
       *[largest] Estão todos em B, formando uma torre.
        [rule] Dobre o número anterior e some 1. Ou eleve 2 ao número de discos e subtraia 1.
        [why] A torre menor precisa se mover duas vezes: primeiro para sair do caminho, depois para voltar para cima. No meio, o maior disco se move uma vez.
    }
sheet-cut = Recorte estes discos.
sheet-places = Empilhe em A, com o maior embaixo.
sheet-recursion =
    { $question ->
       *[steps] Suponha que você já sabe levar uma torre de 3 discos para qualquer pino. Como levaria 4 discos de A para C em três passos?
        [fill] Preencha as lacunas para que a função leve n discos de src para dst, com via como pino auxiliar.
        [trace] Escreva, em ordem, cada movimento que esta chamada faz.
        [stop] O que aconteceria sem a linha que começa com “if”?
        [count] Quantos movimentos a função faz para n discos? Por quê?
    }
sheet-recursion-key =
    { $question ->
       *[steps] Levar os 3 discos de cima de A para B. Mover o disco 4 de A para C. Levar os 3 discos de B para C.
        [stop] As chamadas seguiriam com 0, −1, −2 e assim por diante, sem nunca chegar a um movimento. O Python pararia com um RecursionError.
        [count] 2 elevado a n, menos 1. Uma torre exige o dobro dos movimentos da anterior e mais um, e sem discos não há movimentos.
    }
